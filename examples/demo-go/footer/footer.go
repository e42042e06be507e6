package footer

import "example.com/demo/login"

func Render(name string) string {
	return "<footer>" + login.Label(name) + "</footer>"
}
