import { version } from '../../package.json';

export const BATON_VERSION: string = version;
