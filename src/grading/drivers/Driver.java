package knightpath;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.locks.LockSupport;

/** Serves a student's Java function to `knight grade`. See README.md. */
public final class Driver {
  private static final long NEVER = Long.MAX_VALUE;
  private static volatile long deadline = NEVER;
  private static PrintStream printed;
  private static PrintStream replies;

  private Driver() {}

  public static void main(String[] arguments) throws IOException {
    printed = buffered(new FileOutputStream(FileDescriptor.out));
    replies = buffered(new FileOutputStream("/dev/fd/4"));
    System.setOut(printed);
    startWatchdog(Thread.currentThread());
    try (BufferedReader questions = new BufferedReader(
             new InputStreamReader(new FileInputStream("/dev/fd/3"), StandardCharsets.UTF_8))) {
      for (String line; (line = questions.readLine()) != null;) {
        String[] limitAndQuestion = line.split(" ", 2);
        deadline = System.currentTimeMillis() + Long.parseLong(limitAndQuestion[0]);
        reply(Calling.answer(limitAndQuestion[1]));
      }
    }
  }

  private static PrintStream buffered(FileOutputStream file) {
    return new PrintStream(new BufferedOutputStream(file), false, StandardCharsets.UTF_8);
  }

  private static synchronized void reply(String line) {
    deadline = NEVER;
    printed.flush();
    replies.println(line.replace('\n', ' ').replace('\r', ' '));
    replies.flush();
  }

  /** A thread cannot be stopped, so the whole process ends. */
  private static synchronized void stopIfLate(Thread worker) {
    if (System.currentTimeMillis() < deadline)
      return;
    reply(Calling.replyAt("stopped", "", worker.getStackTrace()));
    Runtime.getRuntime().halt(0);
  }

  private static void startWatchdog(Thread worker) {
    Thread watchdog = new Thread() {
      @Override
      public void run() {
        for (;;) {
          LockSupport.parkNanos(10_000_000);
          stopIfLate(worker);
        }
      }
    };
    watchdog.setDaemon(true);
    watchdog.start();
  }
}
