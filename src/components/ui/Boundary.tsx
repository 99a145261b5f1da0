import { Component, type ReactNode } from 'react';
import { reportCrash } from '../../store/crash';

interface Props {
  /** Where something plainer will do, it is shown and nothing is reported. */
  instead?: ReactNode;
  children: ReactNode;
}

/** Keeps a part that fails to draw from taking the page down with it. */
export class Boundary extends Component<Props, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    if (!this.props.instead) reportCrash(error);
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.instead : this.props.children;
  }
}
