export default function ImportReport(): null {
  return null;
}
