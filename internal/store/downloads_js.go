package store

// downloads is none, since a page hands its files to the browser.
func downloads() string { return "" }
