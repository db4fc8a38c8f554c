// Package guest groups what puts cleave inside other publishers: expand serves them, and rewrite edits
// a page's text for them. Its own tests hold every way of publishing to the same rules of privacy.
package guest
