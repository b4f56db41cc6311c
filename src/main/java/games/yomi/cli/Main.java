package games.yomi.cli;

import games.yomi.command.Environment;
import java.io.Console;
import java.time.Clock;
import java.time.ZoneId;

/** Wires Yomi to the real process. Everything else also runs inside a test. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Environment environment = new Environment(
                System.in,
                new StandardOutput(),
                System.err,
                System.getenv(),
                Clock.systemUTC(),
                ZoneId::systemDefault,
                isTerminal());
        String program = "java -jar " + Launcher.quoted(System.getProperty("java.class.path"));
        System.exit(new Launcher(environment, Games.builtIn(), program).run(args));
    }

    /** Whether standard input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isTerminal() {
        Console console = System.console();
        if (console == null || Runtime.version().feature() < 22) {
            return console != null;
        }
        // JDK 22 to 24 have a console even on a pipe, and the method that tells is newer than this source.
        try {
            return (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Console.isTerminal", e);
        }
    }
}
