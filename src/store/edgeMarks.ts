import { create } from 'zustand';
import type { Store } from './store';

/** A count or a remark on the way from one holder to another, whether or not an edge leads there. */
export interface EdgeMark {
  from: string;
  to: string;
  label: string;
  tone: 'traffic' | 'wrong' | 'unused';
}

/** While there are any, the canvas shows these in place of the conversation's crossings. */
export const useEdgeMarks: Store<EdgeMark[]> = create((): EdgeMark[] => []);

export function showEdgeMarks(marks: EdgeMark[]): void {
  useEdgeMarks.setState(marks, true);
}
