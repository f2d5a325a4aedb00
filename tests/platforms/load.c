// Loads the engine as a JVM does, where there is no JVM to do it.
//
//   load LIBRARY FINGERPRINT SYMBOL...

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

static void *found(void *address) {
  if (address == NULL) {
    fprintf(stderr, "%s\n", dlerror());
    exit(1);
  }
  return address;
}

int main(int count, char **arguments) {
  void *library = found(dlopen(arguments[1], RTLD_NOW));
  for (int i = 3; i < count; i++) {
    found(dlsym(library, arguments[i]));
  }
  int (*on_load)(void *, void *) = found(dlsym(library, "JNI_OnLoad"));
  long long (*fingerprint)(void *, void *) =
      found(dlsym(library, "Java_io_tadpole_internal_load_Natives_fingerprint"));
  if (on_load(NULL, NULL) <= 0 || fingerprint(NULL, NULL) != atoll(arguments[2])) {
    fprintf(stderr, "The library does not belong to this jar.\n");
    return 1;
  }
  printf("a C program loaded it, found its %d entry points and got the jar's fingerprint\n", count - 3);
  return 0;
}
