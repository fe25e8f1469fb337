package db

import (
	neturl "net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"perceptrail/internal/db/embedded"
)

// Location says which database a program uses: the one at URL or, if that is
// empty, the embedded server.
type Location struct {
	URL      string
	Embedded embedded.Server
}

// Locate applies the rule that both programs share: the flag if it was given,
// else DATABASE_URL, else the embedded server unless that is turned off.
func Locate(flag string, flagGiven bool) (Location, error) {
	url, given, source := flag, flagGiven, "--database-url"
	if !given {
		source = "DATABASE_URL"
		url, given = os.LookupEnv(source)
	}
	switch {
	case given && strings.TrimSpace(url) == "":
		return Location{}, &Error{source + " is empty", "give a URL, or leave it unset to use the embedded server"}
	case given:
		return Location{URL: strings.TrimSpace(url)}, nil
	case strings.EqualFold(os.Getenv("PERCEPTRAIL_EMBEDDED"), "off"):
		return Location{}, &Error{"no database is named, and PERCEPTRAIL_EMBEDDED is off", "set DATABASE_URL, or pass --database-url"}
	}
	home, err := embedded.DefaultHome()
	return Location{Embedded: embedded.Server{Home: home}}, err
}

// IsEmbedded reports whether the location is the embedded server.
func (l Location) IsEmbedded() bool { return l.URL == "" }

var (
	userPassword    = regexp.MustCompile(`^(postgres(?:ql)?://[^:@/]*):[^/]*@`)
	queryPassword   = regexp.MustCompile(`([?&])password=[^&]*&?`)
	keywordPassword = regexp.MustCompile(`(^|\s)password\s*=\s*('(\\.|[^'\\])*'|(\\.|\S)*)`)
	keyPassphrase   = regexp.MustCompile(`sslpassword\s*=`)
)

// pgxOptions matches the names of the options that pgx knows and libpq refuses.
const pgxOptions = `(?:default_query_exec_mode|statement_cache_capacity|description_cache_capacity|pool_[a-z_]+)`

var (
	queryPgxOption = regexp.MustCompile(`^` + pgxOptions + `=`)
	keywordOption  = regexp.MustCompile(`\s*\w+\s*=\s*('(\\.|[^'\\])*'|(\\.|\S)*)`)
	keywordOfPgx   = regexp.MustCompile(`^\s*` + pgxOptions + `\s*=`)
)

func isURL(url string) bool {
	return strings.HasPrefix(url, "postgres://") || strings.HasPrefix(url, "postgresql://")
}

// LibpqURL returns a connection string without the options that psql and pg_dump would refuse.
func LibpqURL(url string) string {
	if !isURL(url) {
		return strings.TrimSpace(keywordOption.ReplaceAllStringFunc(url, func(option string) string {
			if keywordOfPgx.MatchString(option) {
				return ""
			}
			return option
		}))
	}
	address, query, _ := strings.Cut(url, "?")
	options := slices.DeleteFunc(strings.Split(query, "&"), queryPgxOption.MatchString)
	return strings.TrimSuffix(address+"?"+strings.Join(options, "&"), "?")
}

// SplitPassword returns a connection string without its password, and the password.
// It refuses one with sslpassword, which libpq takes from no environment variable.
func SplitPassword(url string) (rest, password string, err error) {
	config, err := parseURL(url)
	if err != nil {
		return "", "", err
	}
	if isURL(url) {
		rest = strings.TrimRight(queryPassword.ReplaceAllString(userPassword.ReplaceAllString(url, "$1@"), "$1"), "?&")
	} else {
		rest = keywordPassword.ReplaceAllString(url, "")
	}
	decoded, _ := neturl.PathUnescape(rest) // Empty if it is not percent-encoded.
	if keyPassphrase.MatchString(rest) || keyPassphrase.MatchString(decoded) {
		return "", "", &Error{
			Message: "the database URL holds sslpassword, which every user of this machine could read on psql's command line",
			Next:    "take it out of the URL; psql then asks for the key's passphrase",
		}
	}
	return rest, config.ConnConfig.Password, nil
}
