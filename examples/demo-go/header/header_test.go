package header

import "testing"

func TestRender(t *testing.T) {
	if got, want := Render(""), "<header>Sign in</header>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
