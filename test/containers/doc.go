// Package containers tests the image and the compose file on a real engine:
//
//	eval "$(.ci/images)"   # only where no registry can be reached
//	go test -tags containers ./test/containers
package containers
