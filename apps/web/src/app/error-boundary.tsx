import { Component, type ReactNode } from 'react'
import type { Children } from '../ui/layout.tsx'
import { StopScreen } from './stop-screen.tsx'

const reload = (): void => location.reload()

/** The usual cause is a page whose code could not be downloaded. */
export class ErrorBoundary extends Component<Children, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override componentDidCatch(): void {
    addEventListener('online', reload)
  }

  override componentWillUnmount(): void {
    removeEventListener('online', reload)
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children
    return (
      <StopScreen
        title="Page indisponible"
        text="Cette page n’a pas pu s’afficher. Vérifiez votre connexion, puis rechargez-la."
      />
    )
  }
}
