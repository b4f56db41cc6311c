package games.yomi.command;

/** A command whose flags picocli has filled in. Help texts come from the {@code help} bundle. */
public interface Command {
    int DONE = 0;
    int FAILED = 1;
    int BAD_INPUT = 2;

    /** Does the work and returns the exit status, or throws a refusal. */
    int run(Context context);
}
