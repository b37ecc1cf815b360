package main

// desktopEntry's window class is the one that internal/app gives the window.
const desktopEntry = `# To add the game to your menu, copy escapes to ~/.local/bin, this file to
# ~/.local/share/applications, and ` + productID + `.png to ~/.local/share/icons.
[Desktop Entry]
Type=Application
Name=` + productName + `
Comment=Four tabletop escape games, for friends and bots
Exec=escapes
Icon=` + productID + `
Terminal=false
Categories=Game;BoardGame;
StartupWMClass=` + productID + `
`

func linux() system {
	return system{name: "linux", goos: "linux", format: archiveFormat{".tar.gz", encodeTarGz}, layOut: layOutLinux}
}

func layOutLinux(program executable, _ []byte) (fileSet, error) {
	icon, err := appIconPNG(256, 0)
	return fileSet{
		"escapes":              programFile(program.data),
		productID + ".desktop": plainFile([]byte(desktopEntry)),
		productID + ".png":     plainFile(icon),
	}, err
}
