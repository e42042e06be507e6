package layout

import "testing"

func TestRender(t *testing.T) {
	if got, want := Render("Hi"), "<header>Sign in</header><main>Hi</main>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
