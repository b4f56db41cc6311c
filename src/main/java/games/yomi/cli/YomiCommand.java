package games.yomi.cli;

/** A command whose flags picocli has filled in. Help texts come from the {@code help} bundle. */
interface YomiCommand {
    /** Does the work and returns the exit status, or throws a refusal. */
    int run(Context context);
}
