package page

import (
	"encoding/base64"
	"net/http"
	"net/url"
	"path"
	"strings"
)

// MaxLinkedBytes bounds a file that a page links to.
const MaxLinkedBytes = 500 << 20

// Local returns a relative address, or nil for one that leaves the site.
func Local(destination string) *url.URL {
	address, err := url.Parse(destination)
	if err != nil || address.Scheme != "" || address.Host != "" || strings.HasPrefix(address.Path, "/") {
		return nil
	}
	return address
}

// Suffix returns what follows the path of an address.
func Suffix(address *url.URL) string {
	return (&url.URL{RawQuery: address.RawQuery, Fragment: address.Fragment}).String()
}

func fragmentOf(address *url.URL) string { return (&url.URL{Fragment: address.Fragment}).String() }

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

// mediaTypes is fixed, where package mime would ask the system.
var mediaTypes = map[string]string{
	".png": "image/png", ".apng": "image/apng", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".webp": "image/webp", ".avif": "image/avif", ".svg": "image/svg+xml", ".bmp": "image/bmp", ".ico": "image/x-icon",
	".woff": "font/woff", ".woff2": "font/woff2", ".ttf": "font/ttf", ".otf": "font/otf", ".eot": "application/vnd.ms-fontobject",
	".css": "text/css",
}

func extensionOf(name string) string { return strings.ToLower(path.Ext(name)) }

// DataAddress returns an address that holds a file itself, or "" if browsers would not know its type.
func DataAddress(name string, data []byte) string {
	kind, known := mediaTypes[extensionOf(name)]
	if !known {
		if kind = http.DetectContentType(data); !strings.HasPrefix(kind, "image/") {
			return ""
		}
	}
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString(data)
}
