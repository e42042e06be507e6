package header

import "example.com/demo/login"

func Render(name string) string {
	return "<header>" + login.Label(name) + "</header>"
}
