package login

import "testing"

func TestGuest(t *testing.T) {
	if got, want := Label(""), "Sign in"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUser(t *testing.T) {
	if got, want := Label("Ada"), "Signed in as Ada"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
