import { useDropZone, useEventListener, useFileDialog } from '@vueuse/core';
import { showError } from '@/services/errors';

/** Hands `take` every file that is dropped on the screen, pasted or picked. Returns what opens the picker. */
export function usePictureInput(take: (file: Blob) => Promise<void>): () => void {
  const takeFirst = (files: ArrayLike<File> | null | undefined): void =>
    void (files?.[0] && take(files[0]).catch(showError));
  const dialog = useFileDialog({ accept: 'image/png,image/jpeg,image/webp', multiple: false, reset: true });
  dialog.onChange(takeFirst);
  useDropZone(document, {
    onDrop: takeFirst,
    checkValidity: (items) => [...items].some(({ kind }) => kind === 'file'),
  });
  // Before those who listen for text.
  useEventListener(
    'paste',
    (event) => {
      if (!event.clipboardData?.files.length) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      takeFirst(event.clipboardData.files);
    },
    { capture: true },
  );
  return () => dialog.open();
}
