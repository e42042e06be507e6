package layout

import "example.com/demo/header"

func Render(content string) string {
	return header.Render("") + "<main>" + content + "</main>"
}
