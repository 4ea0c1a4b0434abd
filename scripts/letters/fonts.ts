import { existsSync } from 'node:fs';
import { GlobalFonts } from '@napi-rs/canvas';
import { npmFile } from '../../wordlists/src/remake/sources.ts';

export interface Font {
  readonly family: string;
  readonly hasLowerCase: boolean;
}

// Fontsource's packages, under the SIL Open Font, Apache 2.0 or Ubuntu Font licence.
// The tests rely on the fonts of `UNSEEN_FONTS` in packages/engine/test/draw-board.ts not being here.
const PACKAGES = `
  anton@5.3.0 archivo-black@5.3.1 arimo@5.3.0 bebas-neue@5.3.0 carlito@5.3.0 clear-sans@5.3.0 comic-neue@5.3.0
  courier-prime@5.3.0 cousine@5.3.0 dejavu-mono@5.3.0 dejavu-sans@5.3.0 exo-2@5.3.0 fira-sans@5.3.0 fredoka@5.3.1
  inter@5.3.1 jetbrains-mono@5.3.1 josefin-sans@5.3.0 jost@5.3.0 kanit@5.3.0 lato@5.3.0 libre-franklin@5.3.0
  lora@5.3.0 luckiest-guy@5.3.0 montserrat@5.3.0 nunito@5.3.1 open-sans@5.3.0 orbitron@5.3.0 oswald@5.3.0
  patrick-hand@5.3.0 poppins@5.3.1 press-start-2p@5.3.0 quicksand@5.3.0 raleway@5.3.0 roboto@5.3.0
  roboto-mono@5.3.0 roboto-slab@5.3.0 rubik@5.3.0 source-sans-3@5.3.2 space-mono@5.3.0 tinos@5.3.0
  titillium-web@5.3.0 ubuntu@5.3.0`;
const ONLY_CAPITALS = ['bebas-neue', 'luckiest-guy'];
const WEIGHTS = [300, 400, 700, 800];

/** Fetches the fonts once, and makes each weight known to the canvas as a family of its own. */
export function loadFonts(): Font[][] {
  return PACKAGES.trim()
    .split(/\s+/)
    .map((nameAndVersion) => {
      const name = nameAndVersion.split('@')[0]!;
      return WEIGHTS.flatMap((weight) => {
        const path = npmFile(`@fontsource/${nameAndVersion}`, `files/${name}-latin-${weight}-normal.woff2`);
        if (!existsSync(path)) return [];
        const family = `${name}-${weight}`;
        if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`${path} is no font.`);
        return [{ family, hasLowerCase: !ONLY_CAPITALS.includes(name) }];
      });
    });
}
