package db

import (
	"fmt"
	"math"
	"reflect"
	"unicode"
)

// differs describes the first difference in the bits of two values, or returns "".
func differs(name string, stored, wanted reflect.Value) string {
	show := func(v reflect.Value) string {
		switch {
		case !v.IsValid() || v.Kind() == reflect.Slice && v.IsNil():
			return "null"
		case v.Kind() == reflect.Slice:
			return fmt.Sprintf("%d values", v.Len())
		case v.Kind() == reflect.String:
			return fmt.Sprintf("%q", v)
		}
		return fmt.Sprint(v) // The shortest decimal that reads back the same tells all floats apart.
	}
	if kind := stored.Kind(); kind == reflect.Pointer || kind == reflect.Interface {
		return differs(name, stored.Elem(), wanted.Elem())
	}
	if stored.Kind() == reflect.Float64 && wanted.Kind() == reflect.Float64 && math.Float64bits(stored.Float()) == math.Float64bits(wanted.Float()) {
		return ""
	}
	if show(stored) != show(wanted) {
		return fmt.Sprintf("%s is %s, and training gives %s", name, show(stored), show(wanted))
	}
	if stored.Kind() == reflect.Slice {
		for i := range stored.Len() {
			if text := differs("", stored.Index(i), wanted.Index(i)); text != "" {
				return fmt.Sprintf("%s[%d]%s", name, i+1, text)
			}
		}
	}
	return ""
}

func snakeCase(name string) string {
	var out []rune
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			out = append(out, '_')
		}
		out = append(out, unicode.ToLower(r))
	}
	return string(out)
}
