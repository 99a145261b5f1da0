export async function importSourceFiles(_files: File[]): Promise<void> {
  throw new Error('Source code cannot be imported.');
}
