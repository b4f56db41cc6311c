package games.yomi.cli;

import games.yomi.command.Environment;
import games.yomi.screen.Device;
import games.yomi.screen.terminal.UnixDevice;
import games.yomi.screen.terminal.WindowsDevice;
import java.io.OutputStream;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;

/** Wires Yomi to the real process. Everything else also runs inside a test. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws InterruptedException {
        Environment environment = environment();
        // The first screen needs the window's size, and so a native library, which loads while the flags are read.
        Thread loader = new Thread(environment.device()::window, "loader");
        if (environment.hasFullTerminal()) {
            loader.start();
        }
        String program = "java -jar " + Launcher.quoted(System.getProperty("java.class.path"));
        int status = new Launcher(environment, Games.builtIn(), program).run(args);
        // Stopping it halfway would leave a file in the temporary folder.
        loader.join();
        System.exit(status);
    }

    private static Environment environment() {
        OutputStream out = new StandardOutput();
        if (!System.getProperty("os.name").startsWith("Windows")) {
            return environment(new UnixDevice(), out, System.err);
        }
        Optional<WindowsDevice> windows = WindowsDevice.open();
        return windows.map(device -> environment(device, device.out(out), device.err(System.err)))
                .orElseGet(() -> environment(Device.PIPES, out, System.err));
    }

    private static Environment environment(Device device, OutputStream out, OutputStream err) {
        return new Environment(
                System.in, out, err, System.getenv(), Clock.systemUTC(), ZoneId::systemDefault, isTerminal(), device);
    }

    /** Whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        // By default, JDK 22 to 24 have a console even on a pipe.
        System.setProperty("jdk.console", "java.base");
        return System.console() != null;
    }
}
