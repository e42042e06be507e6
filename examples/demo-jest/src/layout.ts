import { header } from './header'

export function layout(content: string): string {
  return `${header()}<main>${content}</main>`
}
