import { onDemand } from '../ui/onDemand';

export const Markdown = onDemand(() => import('./Markdown'));
