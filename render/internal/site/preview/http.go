package preview

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/cleave/cleave/render/internal/site/course"
	"github.com/cleave/cleave/render/internal/site/page"
	"github.com/cleave/cleave/templates"
)

// The server's own addresses are hidden names, which no site's files have.
const (
	eventsPath = "/.cleave/events"
	scriptPath = "/.cleave/preview.js"
)

// blankPage stands in for a page that has never built, so that it can show why.
const blankPage = `<!doctype html><html lang="en"><head><meta charset="utf-8">` +
	`<meta name="color-scheme" content="light dark"><title>cleave</title></head><body></body></html>`

// A state is what templates/preview.js hears after each build.
type state struct {
	Version    string   `json:"version"`
	OtherFiles bool     `json:"otherFiles"` // such as images, whose addresses stay the same
	Failed     bool     `json:"failed"`
	Problems   []string `json:"problems"`
}

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case !isLoopback(r.Host): // another site's name, pointed at this machine to read the preview
		http.Error(w, "cleave serves only localhost and 127.0.0.1", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "the preview can only be read", http.StatusMethodNotAllowed)
	case r.URL.Path == eventsPath:
		s.sendEvents(w, r)
	case r.URL.Path == scriptPath:
		http.ServeFileFS(w, r, templates.Files, path.Base(scriptPath))
	default:
		s.sendFile(w, r)
	}
}

func isLoopback(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "localhost" || net.ParseIP(name).IsLoopback()
}

func (s *server) sendEvents(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.RLock()
		data, _ := json.Marshal(s.state) // strings always marshal
		changed := s.changed
		s.RUnlock()
		fmt.Fprintf(w, "retry: 500\ndata: %s\n\n", data)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

// A snapshot is the server's builds at one moment. One that has since been closed still has its pages.
type snapshot struct {
	latest, good *course.Course
	state        state
}

func (s snapshot) file(ctx context.Context, name string) ([]byte, bool) {
	for _, c := range []*course.Course{s.latest, s.good} {
		if c != nil && fs.ValidPath(name) {
			if data, err := c.File(ctx, name); err == nil {
				return data, true
			}
		}
	}
	return nil, false
}

func (s *server) sendFile(w http.ResponseWriter, r *http.Request) {
	s.RLock()
	now := snapshot{s.latest, s.good, s.state}
	s.RUnlock()
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" || strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	data, found := now.file(r.Context(), name)
	if !found {
		if other := now.otherAddress(r.Context(), name); other != "" {
			http.Redirect(w, r, (&url.URL{Path: "/" + other}).String(), http.StatusFound)
			return
		}
		if data, found = now.file(r.Context(), "404.html"); !found || now.state.Failed {
			data = []byte(blankPage)
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(withScript(data, now.state)) // the browser may have left
		return
	}
	if path.Ext(name) == ".html" {
		data = withScript(markFigures(data, r.Header.Get(keptHeader)), now.state)
	} else if page.BuiltIn()[name].Data != nil {
		w.Header().Set("Cache-Control", "max-age=3600")
	}
	if path.Ext(name) == ".js" { // which Windows' registry may call text/plain
		w.Header().Set("Content-Type", "text/javascript; charset=utf-8")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
}

// otherAddress finds what a host such as GitHub Pages would serve for a name, and a lone page for the top.
func (s snapshot) otherAddress(ctx context.Context, name string) string {
	if c := cmp.Or(s.latest, s.good); name == "index.html" && c != nil && !c.Source().IsFolder {
		if lone := c.Source().OutputPath(c.Source().Pages[0]); lone != name {
			return lone
		}
	}
	if _, found := s.file(ctx, name+"/index.html"); found {
		return name + "/"
	}
	if _, found := s.file(ctx, name+".html"); found {
		return name + ".html"
	}
	return ""
}

// withScript puts the script ahead of the page's own, so that it sees the page as it was built.
func withScript(markup []byte, now state) []byte {
	const anchor = `<meta charset="utf-8">`
	before, after, found := bytes.Cut(markup, []byte(anchor))
	if !found { // HTML that was copied
		return markup
	}
	return fmt.Appendf(nil, `%s%s<script src="%s" data-events="%s" data-version="%s"></script>%s`,
		before, anchor, scriptPath, eventsPath, now.Version, after)
}
