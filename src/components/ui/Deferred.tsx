import { Component, Suspense, type ReactNode } from 'react';
import { messageOf } from '../../engine/messageOf';
import { shellText } from '../../i18n/shell';
import { Button } from './Button';
import { Callout } from './Callout';

interface Props {
  fallback?: ReactNode;
  /** Shown in place of the error, where something plainer will do. */
  onFailure?: ReactNode;
  children: ReactNode;
}

/** Wraps a part that loads lazily, so that neither its wait nor its failure takes the page down. */
export class Deferred extends Component<Props, { failure?: string }> {
  override state: { failure?: string } = {};

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: messageOf(error) };
  }

  override render(): ReactNode {
    const { failure } = this.state;
    if (failure === undefined) {
      return <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>;
    }
    if (this.props.onFailure) return this.props.onFailure;
    const reload = (
      <Button size="small" onClick={() => location.reload()}>
        {shellText.reload}
      </Button>
    );
    return (
      <Callout tone="error" className="m-3" actions={reload}>
        {shellText.crashed(failure)}
      </Callout>
    );
  }
}
