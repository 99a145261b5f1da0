import { designFile, type Design, type DesignFile } from './schema';

/** The design as its file holds it: known keys in the schema's order, then the unknown ones. */
export function writeDesign(design: Design): DesignFile {
  return designFile.parse(design);
}
