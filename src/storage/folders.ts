import { isInSkippedFolder } from '../engine/code/import/paths';

// A file from a folder carries its path in its name, which is all that the readers look at.

function withPath(file: File, path: string): File {
  return new File([file], path);
}

/** The picked folder's own name may be anything, `build` or `.agents` too. */
function isOwnFile(path: string): boolean {
  return !isInSkippedFolder(path.slice(path.indexOf('/') + 1));
}

export function filesInPickedFolder(files: File[]): File[] {
  return files
    .filter((file) => isOwnFile(file.webkitRelativePath))
    .map((file) => withPath(file, file.webkitRelativePath));
}

/** Skipped folders are never opened, since they may hold a hundred thousand files. */
export async function filesInEntries(entries: FileSystemEntry[]): Promise<File[]> {
  const found = await Promise.all(entries.map(filesInEntry));
  return found.flat();
}

async function filesInEntry(entry: FileSystemEntry): Promise<File[]> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [withPath(file, path)];
  }
  if (!isOwnFile(`${path}/`)) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A reader gives its entries a batch at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return filesInEntries(children);
    children.push(...batch);
  }
}
