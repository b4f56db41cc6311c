package games.yomi.bench;

import games.yomi.tictactoe.solver.TicTacToeSweep;

/** Runs the benchmark suites named in the arguments. docs/performance.md says what each one measures. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] suites) throws Exception {
        for (String suite : suites) {
            System.out.println("\n== " + suite);
            try (Workbench bench = new Workbench()) {
                switch (suite) {
                    case "startup" -> StartUp.measure(bench);
                    case "moves" -> MoveTimes.measure(bench);
                    case "batches" -> BatchTimes.measure(bench);
                    case "features" -> FeatureTimes.measure(bench);
                    case "archive" -> ArchiveTimes.measure(bench);
                    case "solvers" -> SolverTimes.measure(bench);
                    case "hints" -> HintSample.main(new String[0]);
                    case "deductions" -> DeductionSample.main(new String[0]);
                    case "limits" -> LimitedPlay.measure();
                    case "five" -> FiveDigitHints.measure();
                    case "reviews" -> ReviewSums.measure();
                    case "classic" -> HitBlowProofs.classic(bench);
                    case "totals" -> HitBlowProofs.largest(bench);
                    case "duels" -> DuelScore.measure();
                    case "boards" ->
                        TicTacToeSolvedShare.main("100 4x3,3 4x4,3 4x4,4 5x5,4 6x5,4 6x6,4 6x6,5".split(" "));
                    case "warm" ->
                        TicTacToeProofs.main(new String[] {
                            "7x7,5", "10", "" + Runtime.getRuntime().availableProcessors()
                        });
                    case "draws" -> TicTacToeProofTimes.measure(bench);
                    case "matches" -> TicTacToeSeries.matches();
                    case "ladder" -> TicTacToeSeries.ladder();
                    case "sweep" -> TicTacToeSweep.main("6");
                    case "screens" -> Screenshots.main(new String[0]);
                    case "picture" -> Screenshots.drawForReadme();
                    default -> throw new IllegalArgumentException("No such suite: " + suite);
                }
            }
        }
    }
}
