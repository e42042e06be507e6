import { loginLabel, type User } from './login'

export function footer(user?: User): string {
  return `<footer>${loginLabel(user)}</footer>`
}
