package picture

import (
	"slices"
	"sort"
	"strings"

	"github.com/cleave/cleave/render/internal/kinds/python/record"
)

// A history is a run's events, arranged so that any variable or object can be looked up as it was at any moment.
type history struct {
	moments []*moment
	calls   []*call // those that are told, in the order that they began
	top     *call   // the expression that was traced
	objects map[int]timeline[*record.Object]

	linkFields map[string][]string // by class, once links has found them
}

// A moment is the state of the run just after an event.
type moment struct {
	*record.Event
	at   int // its place among the run's events
	call *call
	prev *moment // in the same call
	all  *history
}

// A call is a frame of the program.
type call struct {
	*record.Function
	id, depth int
	parent    *call
	children  []*call
	first     *moment
	end       *moment // nil if it never ended
	last      *moment
	yields    []*moment
	unspoken  bool // a constructor, an operator or a call within one

	names  []string // in the order that they first got a value
	outer  map[string]bool
	values map[string]timeline[record.Value]
}

// A timeline is the values that something took, in order.
type timeline[T any] []dated[T]

type dated[T any] struct {
	at    int
	value T
}

// asOf returns the zero value if there was none yet.
func (t timeline[T]) asOf(at int) (value T) {
	if i := sort.Search(len(t), func(i int) bool { return t[i].at > at }); i > 0 {
		return t[i-1].value
	}
	return value
}

func newCall(function *record.Function) *call {
	return &call{Function: function, outer: map[string]bool{}, values: map[string]timeline[record.Value]{}}
}

func replay(functions []record.Function, events []record.Event) *history {
	h := &history{top: newCall(new(record.Function)), objects: map[int]timeline[*record.Object]{}}
	frames := map[int]*call{0: h.top}
	if len(events) == 0 {
		events = []record.Event{{Kind: record.Begin}}
	}
	for at := range events {
		event := &events[at]
		if event.Kind == record.Call {
			frames[event.Frame] = h.begin(&functions[event.Function], frames[event.Parent])
		}
		c := frames[event.Frame]
		for i, object := range event.Objects {
			h.objects[object.Ref] = append(h.objects[object.Ref], dated[*record.Object]{at, &event.Objects[i]})
		}
		if c == nil || c.unspoken {
			continue
		}
		m := &moment{Event: event, at: at, call: c, prev: c.last, all: h}
		h.moments = append(h.moments, m)
		c.add(m)
	}
	return h
}

func (h *history) begin(function *record.Function, parent *call) *call {
	if parent == nil {
		parent = h.top
	}
	c := newCall(function)
	c.unspoken = parent.unspoken || c.IsImplicit()
	if !c.unspoken {
		c.id, c.depth, c.parent = len(h.calls), parent.depth+1, parent
		h.calls, parent.children = append(h.calls, c), append(parent.children, c)
	}
	return c
}

func (c *call) add(m *moment) {
	if c.last = m; c.first == nil {
		c.first = m
	}
	if m.Kind == record.Return || m.Kind == record.Raise {
		c.end = m
	}
	if m.Kind == record.Yield {
		c.yields = append(c.yields, m)
	}
	for _, v := range m.Variables {
		if c.values[v.Name] == nil {
			c.names, c.outer[v.Name] = append(c.names, v.Name), v.Outer
		}
		c.values[v.Name] = append(c.values[v.Name], dated[record.Value]{m.at, v.Value})
	}
}

// within reports whether a call is another, or was made beneath it.
func (c *call) within(outer *call) bool {
	for c != nil && c.depth > outer.depth {
		c = c.parent
	}
	return c == outer
}

// arguments returns the parameters as they were given.
func (c *call) arguments() []record.Variable {
	return slices.DeleteFunc(slices.Clone(c.first.Variables), func(v record.Variable) bool { return v.Outer })
}

// object returns nil for a plain value.
func (m *moment) object(v record.Value) *record.Object { return m.all.objects[v.Ref].asOf(m.at) }

// before returns an object as it was before this event, or nil if it is new.
func (m *moment) before(ref int) *record.Object { return m.all.objects[ref].asOf(m.at - 1) }

// variables returns the data that a call can name at this moment. An object that is no node gives its fields instead, as in self.size.
func (m *moment) variables(c *call) (variables []record.Variable) {
	for _, name := range c.names {
		value := c.values[name].asOf(m.at)
		object := m.object(value)
		if object == nil || object.Shape != record.Instance || m.all.isNode(object) {
			variables = append(variables, record.Variable{Name: name, Value: value, Outer: c.outer[name]})
			continue
		}
		for i, field := range object.Fields {
			variables = append(variables, record.Variable{Name: name + "." + field, Value: object.Items[i], Outer: c.outer[name]})
		}
	}
	return slices.DeleteFunc(variables, func(v record.Variable) bool { return !isData(v.Value) || v.Name == "_" })
}

// value returns a variable of the running call, or the zero Value.
func (m *moment) value(name string) record.Value {
	name, field, dotted := strings.Cut(name, ".")
	value := m.call.values[name].asOf(m.at)
	if !dotted {
		return value
	}
	if object := m.object(value); object != nil && slices.Contains(object.Fields, field) {
		return object.Items[slices.Index(object.Fields, field)]
	}
	return record.Value{}
}

// isData leaves out what is unset, and functions, classes, modules and iterators, which Python writes in angle brackets.
func isData(v record.Value) bool {
	code := []string{"", "function", "type", "module", "generator", "method", "builtin_function_or_method", "_lru_cache_wrapper"}
	return !slices.Contains(code, v.Type) && !strings.HasPrefix(v.Repr, "<")
}

// changed returns the objects that this event altered, as against those that it made.
func (m *moment) changed() (objects []*record.Object) {
	for i, object := range m.Objects {
		if m.before(object.Ref) != nil {
			objects = append(objects, &m.Objects[i])
		}
	}
	return objects
}

// reason returns the test that led straight to this statement, or nil.
func (m *moment) reason() *moment {
	if m.Kind != record.Test && m.prev != nil && m.prev.Kind == record.Test && m.prev.at == m.at-1 {
		return m.prev
	}
	return nil
}

// swap returns two writes that exchange items of one list, made in this statement or completed by it.
func (m *moment) swap() (first, second record.Access, found bool) {
	writes := m.Writes
	if len(writes) == 1 && m.prev != nil && len(m.prev.Writes) == 1 {
		writes = slices.Concat(m.prev.Writes, writes)
	}
	if len(writes) != 2 {
		return first, second, false
	}
	first, second = writes[0], writes[1]
	place := func(a record.Access) record.Place { return record.Place{Ref: a.Of.Ref, Index: a.Index} }
	return first, second, first.Of == second.Of && first.From == place(second) && second.From == place(first)
}
