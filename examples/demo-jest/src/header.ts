import { loginLabel, type User } from './login'

export function header(user?: User): string {
  return `<header>${loginLabel(user)}</header>`
}
