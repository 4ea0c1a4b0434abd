import { RaadgeverError } from '@raadgever/engine';
import { checkPictureSize, type Picture } from '@raadgever/engine/reader';
import { readFile } from './file.js';

/** Formats such as SVG are programs more than pixels, and no screenshot comes in them. */
const FORMATS = ['Png', 'Jpeg', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`);

function refuse(): never {
  throw new RaadgeverError('bad-picture', 'The file is no PNG, JPEG or WebP picture, or it is damaged.');
}

/** The pixels of a picture file, upright. One that is too large is refused before it is decoded. */
export async function readPictureFile(path: string): Promise<Picture> {
  const bytes = readFile(path, 'bad-picture');
  checkPictureSize({ bytes: bytes.length });
  if (bytes.length === 0) refuse();
  const { default: sharp } = await import('sharp');
  sharp.block({ operation: ['VipsForeignLoad'] });
  sharp.unblock({ operation: FORMATS });
  const image = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  checkPictureSize(await image.metadata().catch(refuse));
  const pixels = image.toColourspace('srgb').ensureAlpha().raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true }).catch(refuse);
  return { width: info.width, height: info.height, data };
}
