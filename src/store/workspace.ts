import { firstExample } from '../examples/first';
import { showDesign } from './design';

export async function openWorkspace(): Promise<void> {
  showDesign(firstExample);
}
