import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';

const VARIANTS = {
  primary: 'bg-accent-solid text-white enabled:hover:brightness-110',
  outline: 'border bg-surface hover:bg-sunken disabled:hover:bg-surface',
  ghost: 'enabled:hover:bg-sunken',
  danger: 'border bg-surface text-danger enabled:hover:bg-danger-soft',
};

const SIZES = { normal: 'h-8 px-3 text-sm', small: 'h-7 px-2.5 text-xs' };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
}

/** For a link or a label that has to look like a button. */
export function buttonLook({ variant = 'outline', size = 'normal' }: Look = {}): string {
  return clsx(
    'inline-flex shrink-0 items-center justify-center gap-1.5 rounded-lg font-medium whitespace-nowrap disabled:opacity-45',
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<'button'> & Look & { icon?: LucideIcon };

export function Button({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button type="button" className={clsx(buttonLook({ variant, size }), className)} {...rest}>
      {Icon && <Icon size={size === 'small' ? 14 : 16} className="shrink-0" aria-hidden />}
      {children}
    </button>
  );
}

type IconButtonProps = Omit<ButtonProps, 'children'> & { icon: LucideIcon; label: string };

export function IconButton({ label, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Button
      variant="ghost"
      aria-label={label}
      title={label}
      className={clsx('aspect-square px-0!', className)}
      {...rest}
    />
  );
}
