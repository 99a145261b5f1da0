export default function TestTab(): null {
  return null;
}
