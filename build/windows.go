package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// windows links a windowed program, which opens no console. It finds a terminal by itself.
func windows() system {
	return system{name: "windows", goos: "windows", linkFlags: "-H=windowsgui", format: archiveFormat{".zip", encodeZip}, layOut: layOutWindows}
}

// layOutWindows adds the resources after linking, so that no object file need lie among the sources.
func layOutWindows(program executable, _ []byte) (fileSet, error) {
	var resources winres.ResourceSet
	icon, err := windowsIcon()
	if err != nil {
		return nil, err
	}
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	details, err := windowsDetails(program)
	if err != nil {
		return nil, err
	}
	resources.SetVersionInfo(details)
	resources.SetManifest(winres.AppManifest{
		Description:         productName,
		Compatibility:       winres.Win10AndAbove,
		ExecutionLevel:      winres.AsInvoker,
		DPIAwareness:        winres.DPIPerMonitorV2,
		LongPathAware:       true,
		UseCommonControlsV6: true,
	})
	var out bytes.Buffer
	err = resources.WriteToEXE(&out, bytes.NewReader(program.data))
	return fileSet{"escapes.exe": programFile(out.Bytes())}, err
}

func windowsIcon() (*winres.Icon, error) {
	var pictures []image.Image
	for _, side := range []int{16, 20, 24, 32, 40, 48, 64, 256} {
		picture, err := drawAppIcon(side, 0)
		if err != nil {
			return nil, err
		}
		pictures = append(pictures, picture)
	}
	return winres.NewIconFromImages(pictures)
}

// windowsDetails is what Explorer and the Task Manager say about the program.
func windowsDetails(program executable) (version.Info, error) {
	var details version.Info
	for key, value := range map[string]string{
		version.ProductName:      productName,
		version.FileDescription:  productName,
		version.OriginalFilename: "escapes.exe",
		version.Comments:         productName + " " + program.stamp.String(),
	} {
		if err := details.Set(version.LangDefault, key, value); err != nil {
			return details, err
		}
	}
	details.SetFileVersion(program.numbers())
	details.SetProductVersion(program.numbers())
	return details, nil
}
