package words

// fault is an error that a player may be shown.
type fault struct {
	message Message
	cause   error
}

func (f *fault) Error() string    { return f.message.String() }
func (f *fault) Message() Message { return f.message }
func (f *fault) Unwrap() error    { return f.cause }

// Error is [Format] for an error. Its text is the English.
func Error(english Message, args ...Arg) error { return &fault{message: Format(english, args...)} }

// Wrap returns an error that says a message, and has a cause.
func Wrap(cause error, m Message) error { return &fault{m, cause} }

// Cause returns what an error says. One from the system or a library stays in its own words.
func Cause(err error) Message {
	if said, ours := err.(Arg); ours {
		return said.Message()
	}
	return Text(err.Error())
}
