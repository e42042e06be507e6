package login

// Label is the text of the login link. The name is empty for a guest.
func Label(name string) string {
	if name == "" {
		return "Sign in"
	}
	return "Signed in as " + name
}
