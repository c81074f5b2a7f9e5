package likeness.learn;

import likeness.work.Work;

/** One kind of model's view of a training set, prepared once and shared by any number of runs on any threads. */
interface Learner {
    Search start(Settings settings, Work work);
}
