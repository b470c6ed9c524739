// Preloaded into a server, this makes every sync of a file take SLOW_SYNC_MS longer, one sync at a time, as on a
// spinning disk.
#include <pthread.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static pthread_mutex_t disk = PTHREAD_MUTEX_INITIALIZER;

static int sync_slowly(long call, int file) {
  pthread_mutex_lock(&disk);
  usleep(1000 * atoi(getenv("SLOW_SYNC_MS")));
  pthread_mutex_unlock(&disk);
  return syscall(call, file);
}

int fsync(int file) { return sync_slowly(SYS_fsync, file); }
int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }
