package footer

import "testing"

func TestRender(t *testing.T) {
	if got, want := Render("Ada"), "<footer>Signed in as Ada</footer>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
