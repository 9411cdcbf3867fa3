import "umbra-guard/worker";
