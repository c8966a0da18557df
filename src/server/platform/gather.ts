import DataLoader from "dataloader";

const LARGEST_GROUP = 500;

/**
 * Answers the questions that arrive in one turn of the event loop with one read. Nothing is kept,
 * and no question joins a read that has begun, so an answer is never older than its question.
 */
export function gather<Question, Answer>(
  answerAll: (questions: readonly Question[]) => Promise<Answer[]>,
): (question: Question) => Promise<Answer> {
  const loader = new DataLoader(answerAll, {
    cache: false,
    maxBatchSize: LARGEST_GROUP,
    batchScheduleFn: setImmediate,
  });
  return (question) => loader.load(question);
}
