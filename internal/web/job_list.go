package web

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"perceptrail/internal/db"
	"perceptrail/internal/display"
)

const jobsPerPage = 25

// settingsListed is how many of the settings that differ a row shows. The rest show on hover.
const settingsListed = 4

// jobList fills the panel of jobs for one request.
type jobList struct {
	*Server
	request *http.Request
	dataset string // name@version on a dataset's page, else ""
}

func (s *Server) jobsPanel(r *http.Request, dataset string) *panel {
	return &panel{ID: "jobs", Title: "Jobs", Live: true, fill: jobList{s, r, dataset}.fill}
}

func (l jobList) fill(ctx context.Context) (content, error) {
	given, err := textParameters(l.request, "dataset", "state", "name", "submitter", "sort", "order")
	if err != nil {
		return content{}, err
	}
	q, err := l.query(given)
	if err != nil {
		return content{}, err
	}
	ids, err := l.db.FindJobs(ctx, q)
	if err != nil {
		return content{}, err
	}
	rows, err := l.jobRows(ctx, ids[:min(len(ids), jobsPerPage)])
	none := "No jobs. `ctl train FILE` makes one."
	if len(given) > 0 || q.Skip > 0 {
		none = "No job matches."
	}
	c := listing(rows, none, l.columns(rows)...).asCards()
	if c.Form, c.Compare = l.form(given), len(rows) > 0; c.Table != nil {
		l.linkHeadings(c.Table, given, q)
	}
	if more := len(ids) > jobsPerPage; more || q.Skip > 0 {
		to := func(text string, skip int64, exists bool) link {
			if !exists {
				return link{Text: text}
			}
			return link{text, withValues(given, "skip", fmt.Sprint(max(skip, 0)))}
		}
		c.Pager = []link{to("First", 0, q.Skip > 0), to("Previous", q.Skip-jobsPerPage, q.Skip > 0), to("Next", q.Skip+jobsPerPage, more)}
	}
	return c, err
}

// withValues returns a query string in which some names, each followed by its value, are set.
func withValues(query url.Values, pairs ...string) string {
	query = maps.Clone(query)
	for pair := range slices.Chunk(pairs, 2) {
		query.Set(pair[0], pair[1])
	}
	return "?" + query.Encode()
}

var (
	jobStates  = []string{db.Queued, db.Running, db.Succeeded, db.Failed, db.Cancelled}
	directions = []string{"desc", "asc"}
)

func (l jobList) query(given url.Values) (q db.JobQuery, err error) {
	for name, allowed := range map[string][]string{"state": jobStates, "sort": db.JobOrders, "order": directions} {
		if given.Has(name) && !slices.Contains(allowed, given.Get(name)) {
			return q, &refusal{http.StatusBadRequest, fmt.Sprintf("%s must be one of %s, not %q", name, strings.Join(allowed, ", "), given.Get(name))}
		}
	}
	typed := func(name string) string { return strings.TrimSpace(given.Get(name)) }
	q = db.JobQuery{
		Dataset: cmp.Or(l.dataset, typed("dataset")), State: given.Get("state"), Name: typed("name"), SubmittedBy: typed("submitter"),
		Order: cmp.Or(given.Get("sort"), db.JobOrders[0]), Ascending: given.Get("order") == "asc",
		Limit: jobsPerPage + 1, // One more than a page tells whether there is another.
	}
	q.Skip, err = parameter(l.request, "skip", 0)
	return q, err
}

func (l jobList) form(given url.Values) *form {
	menu := func(values []string) (choices []choice) {
		for _, v := range values {
			choices = append(choices, choice{v, sortHeading(v)})
		}
		return choices
	}
	inputs := []input{
		{Name: "dataset", Label: "Dataset", Placeholder: "name[@version]"},
		{Name: "state", Label: "State", Choices: append([]choice{{"", "any"}}, menu(jobStates)...)},
		{Name: "name", Label: "Name", Placeholder: "any part of it"},
		{Name: "submitter", Label: "Submitter", Placeholder: "database role"},
		{Name: "sort", Label: "Sort by", Choices: menu(db.JobOrders)},
		{Name: "order", Label: "Order", Choices: []choice{{"desc", "highest first"}, {"asc", "lowest first"}}},
	}
	for i := range inputs {
		inputs[i].Value = given.Get(inputs[i].Name)
	}
	if l.dataset != "" {
		inputs = inputs[1:]
	}
	return &form{Action: l.request.URL.EscapedPath(), Button: "Filter", Inputs: inputs}
}

// sortHeading returns the heading of the column that shows one of db.JobOrders.
func sortHeading(order string) string {
	if order == "id" {
		return "job"
	}
	return heading(order)
}

// linkHeadings makes a heading sort the list by its column, or reverse the order.
func (l jobList) linkHeadings(t *table, given url.Values, q db.JobQuery) {
	for _, order := range db.JobOrders {
		i := slices.IndexFunc(t.Header, func(c cell) bool { return c.Text == sortHeading(order) })
		if i < 0 {
			continue
		}
		h, next := &t.Header[i], "desc"
		if order == q.Order && q.Ascending {
			h.Sorted = "ascending"
		} else if order == q.Order {
			h.Sorted, next = "descending", "asc"
		}
		h.Href = l.request.URL.EscapedPath() + withValues(given, "sort", order, "order", next)
	}
}

func (l jobList) columns(rows []display.Row) []column {
	tick := column{"", func(r display.Row) cell { return cell{Tick: r.Get("id").(int64), Style: "tick"} }}
	return slices.Concat([]column{tick}, numbered("job", "/jobs/", "id dataset"), []column{nameColumn},
		plain("state"), qualityColumns, plain("duration"), []column{value("updates").styled("number minor"), differingSettings(rows)},
		[]column{value("submitted_by").named("submitter").styled("minor"), value("submitted_at").styled("minor")})
}

// differingSettings shows the settings in which a row differs from most. Those that fewest other rows share come first.
func differingSettings(rows []display.Row) column {
	// The preset goes first among equals, since it explains many of the others.
	names := slices.Insert(slices.DeleteFunc(db.SettingColumns(), func(name string) bool { return name == "preset" }), 0, "preset")
	varying, shared := display.Varying(rows, names...), map[string]int{}
	describe := func(r display.Row) (settings []string) {
		for _, name := range varying {
			derived := name == "margin" && r.Get("relative_margin") != 0.0
			if text := setting(name).show(r).Text; text != "" && !derived {
				settings = append(settings, heading(name)+" "+text)
			}
		}
		return settings
	}
	for _, r := range rows {
		for _, s := range describe(r) {
			shared[s]++
		}
	}
	return column{"settings that differ", func(r display.Row) cell {
		settings := slices.DeleteFunc(describe(r), func(s string) bool { return 2*shared[s] > len(rows) })
		slices.SortStableFunc(settings, func(a, b string) int { return shared[a] - shared[b] })
		return cell{Text: display.List(settings, settingsListed, func(s any) string { return s.(string) }), Exact: strings.Join(settings, ", "), Style: "prose"}
	}}
}
