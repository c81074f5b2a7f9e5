package likeness.bench.prior;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import likeness.format.file.SafeFile;
import likeness.score.evidence.Prior;
import likeness.work.Work;

/**
 * Fits the prior, and writes it under a folder as it lies on the class path.
 *
 * <pre>FitPrior FOLDER FOLDS TASK...</pre>
 *
 * With 0 folds it writes one prior, fitted on every task. With more, the tasks are cut in the order given into that many
 * groups; each group gets a folder with a prior that never saw it, and that prior's figures on its training halves.
 */
public final class FitPrior {
    private FitPrior() {}

    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0]);
        int folds = Integer.parseInt(args[1]);
        Map<String, LabelledList> tasks = new LinkedHashMap<>();
        for (String task : List.of(args).subList(2, args.length)) {
            tasks.put(Path.of(task).getFileName().toString(), LabelledList.ofTask(Path.of(task)));
        }
        Work work = Work.onAllCores();
        long start = System.nanoTime();
        List<Study> corpus = Corpus.of(tasks, work);
        System.out.printf(
                "%d lists with %,d pairs, prepared in %d s%n",
                corpus.size(),
                corpus.stream().mapToLong(study -> study.candidates().length).sum(),
                (System.nanoTime() - start) / 1_000_000_000);
        if (folds == 0) {
            Prior prior = PriorFitting.fit(corpus, work);
            write(prior, folder);
            List<String> all = List.copyOf(tasks.keySet());
            Figures.print(work.map(
                    "Scoring", all.size(), i -> Figures.of(all.get(i), tasks.get(all.get(i)), prior, work.alone())));
            return;
        }
        List<String> names = List.copyOf(tasks.keySet());
        Figures.print(work
                .map("Fitting", folds, fold -> {
                    List<String> heldOut =
                            names.subList(fold * names.size() / folds, (fold + 1) * names.size() / folds);
                    Prior prior = PriorFitting.fit(
                            corpus.stream()
                                    .filter(study -> !heldOut.contains(study.family()))
                                    .toList(),
                            work.alone());
                    write(prior, folder.resolve("fold-" + (fold + 1)));
                    return heldOut.stream()
                            .map(name -> Figures.of(name, tasks.get(name), prior, work.alone()))
                            .toList();
                })
                .stream()
                .flatMap(List::stream)
                .toList());
    }

    private static void write(Prior prior, Path folder) {
        SafeFile.write(folder.resolve(Prior.resource(Prior.CURRENT)), out -> prior.write(new DataOutputStream(out)));
    }
}
