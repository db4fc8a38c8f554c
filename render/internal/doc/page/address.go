package page

import (
	"encoding/base64"
	"net/url"
	"path"
	"strings"
)

// MaxLinkedBytes bounds a file that a page links to.
const MaxLinkedBytes = 500 << 20

// Local returns a relative address, or nil for one that leaves the site.
func Local(destination string) *url.URL {
	if address, err := url.Parse(destination); err == nil && address.Scheme == "" && address.Host == "" && !strings.HasPrefix(address.Path, "/") {
		return address
	}
	return nil
}

// Suffix returns what follows the path of an address.
func Suffix(address *url.URL) string {
	return (&url.URL{RawQuery: address.RawQuery, Fragment: address.Fragment}).String()
}

// Relative returns the address of one output path as seen from another.
func Relative(from, to string) string {
	up := ""
	for folder := path.Dir(from); folder != "."; folder = path.Dir(folder) {
		if rest, inside := strings.CutPrefix(to, folder+"/"); inside {
			to = rest
			break
		}
		up += "../"
	}
	return (&url.URL{Path: up + to}).String()
}

// Published returns the address of an output path on a site.
func Published(baseURL, outputPath string) string {
	if folder, found := strings.CutSuffix("/"+outputPath, "/index.html"); found {
		outputPath = (folder + "/")[1:]
	}
	return baseURL + (&url.URL{Path: outputPath}).EscapedPath()
}

// DataAddress returns an address that holds a file itself, or "" if browsers would not know its type.
func DataAddress(name string, data []byte) string {
	// The list is fixed, where package mime would ask the system.
	kind := strings.TrimPrefix(strings.ToLower(path.Ext(name)), ".")
	switch kind {
	case "png", "jpeg", "gif", "webp", "avif":
		kind = "image/" + kind
	case "jpg":
		kind = "image/jpeg"
	case "svg":
		kind = "image/svg+xml"
	case "woff", "woff2", "ttf", "otf":
		kind = "font/" + kind
	case "css":
		kind = "text/css"
	default:
		return ""
	}
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}
