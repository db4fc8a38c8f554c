package markdown

import (
	"html"
	"slices"
	"strings"
)

// A RawAddress is one that raw HTML or a shortcode gives as an attribute.
type RawAddress struct {
	Text       string // with its entities decoded
	Start, End int
}

var addressAttributes = []string{"src", "href", "poster", "data", "srcset"}

// RawAddresses returns what looks like an address in an attribute, even in code or a comment.
func RawAddresses(text string) (found []RawAddress) {
	inTag := false
	for at := 0; ; at++ {
		skipped := strings.IndexAny(text[at:], "<>=")
		if skipped < 0 {
			return found
		}
		if at += skipped; text[at] == '=' {
			found = append(found, attributeAt(text, at, inTag)...)
		} else {
			inTag = text[at] == '<'
		}
	}
}

// attributeAt reads the attribute around an equals sign. Outside a tag, only a quoted value counts.
func attributeAt(text string, equals int, inTag bool) (found []RawAddress) {
	const space = " \t\n"
	before := strings.TrimRight(text[:equals], space)
	name := before[len(strings.TrimRightFunc(before, func(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' })):]
	if name = strings.ToLower(name); !slices.Contains(addressAttributes, name) {
		return nil
	}
	value, ends := strings.TrimLeft(text[equals+1:], space), space+"<>"
	if strings.HasPrefix(value, `"`) || strings.HasPrefix(value, "'") {
		value, ends = value[1:], value[:1]
	} else if !inTag {
		return nil
	}
	start := len(text) - len(value)
	value = value[:max(strings.IndexAny(value, ends), 0)]
	for _, typed := range AddressesOf(name, value) {
		start += strings.Index(text[start:], typed)
		found = append(found, RawAddress{html.UnescapeString(typed), start, start + len(typed)})
		start += len(typed)
	}
	return found
}

// AddressesOf returns those in the value of an attribute, whose name is in lower case.
func AddressesOf(attribute, value string) (addresses []string) {
	if attribute != "srcset" {
		if value == "" || !slices.Contains(addressAttributes, attribute) {
			return nil
		}
		return []string{value}
	}
	// An address may hold commas, as a data: one does. A descriptor such as 2x ends at the first.
	const separators = " \t\n,"
	for value = strings.TrimLeft(value, separators); value != ""; value = strings.TrimLeft(value, separators) {
		address := value[:strings.IndexAny(value+" ", " \t\n")]
		if value = value[len(address):]; !strings.HasSuffix(address, ",") {
			_, value, _ = strings.Cut(value, ",")
		}
		addresses = append(addresses, strings.TrimRight(address, ","))
	}
	return addresses
}
