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
 * With folds, the tasks are also cut in the order given into that many groups. Each group gets a folder with a prior
 * that never saw it, and that prior's figures on the group's training halves are printed.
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
        List<Study> corpus = Corpus.of(tasks, work);
        System.out.printf(
                "%,d lists with %,d pairs%n",
                corpus.size(),
                corpus.stream().mapToLong(study -> study.candidates().length).sum());
        List<String> names = List.copyOf(tasks.keySet());
        List<List<Figures>> figures = work.map("Fitting", 1 + folds, fold -> {
            List<String> heldOut = fold == 0
                    ? List.of()
                    : names.subList((fold - 1) * names.size() / folds, fold * names.size() / folds);
            Prior prior = PriorFitting.fit(
                    corpus.stream()
                            .filter(study -> !heldOut.contains(study.family()))
                            .toList(),
                    folds == 0 ? work : work.alone());
            Path file = (fold == 0 ? folder : folder.resolve("fold-" + fold)).resolve(Prior.resource(Prior.CURRENT));
            SafeFile.write(file, out -> prior.write(new DataOutputStream(out)));
            System.out.println("Wrote " + file);
            return heldOut.stream()
                    .map(name -> Figures.of(name, tasks.get(name), prior, work.alone()))
                    .toList();
        });
        if (folds > 0) {
            Figures.print(figures.stream().flatMap(List::stream).toList());
        }
    }
}
