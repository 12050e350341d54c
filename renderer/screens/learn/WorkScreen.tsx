import type { ReactNode } from 'react';
import type { Item } from '../../../shared/club/lessons/item';
import { LEARN_STRINGS } from '../../../shared/i18n/learn/languages';
import { PEOPLE_STRINGS } from '../../../shared/i18n/people/languages';
import type { Standing } from '../../../shared/learn/progress/standing';
import { Meter } from '../../parts/StarRow';
import { ADDRESS } from '../../services/addresses';
import { usePersonal } from '../../services/personal';
import { useService } from '../../services/services';
import { Button } from '../../ui/Button';
import { MessageScreen } from '../../ui/MessageScreen';
import { goBack, goTo } from '../../ui/navigation';
import { Page } from '../../ui/Page';
import { useStrings } from '../../ui/settings';
import { ItemScreen } from './ItemScreen';
import { Tiles } from './Tiles';

interface WorkScreenProps {
  readonly standing: Standing;
  readonly id: number;
  /** Counting from 1. Without it, the whole list is shown. */
  readonly number: string | undefined;
}

/** Work that the club's teacher has set. */
export function WorkScreen({ standing: { marks }, id, number }: WorkScreenProps): ReactNode {
  const { people: text, learn, solving, common, join } = useStrings(PEOPLE_STRINGS, LEARN_STRINGS);
  const all = usePersonal((personal) => personal.work);
  const isComing = useService('visit') !== undefined && all === undefined;
  const work = all?.find((each) => each.id === id);
  const at = Number(number) - 1;
  const item = work?.items[at];
  const back = <Button onClick={goBack}>{common.back}</Button>;
  if (!work) return <MessageScreen actions={back}>{isComing ? join.connecting : text.noWork}</MessageScreen>;

  const { title, items } = work;
  const addressOf = (index: number): string => `${ADDRESS.solve}/work/${id}/${index + 1}`;
  const starsOf = (each: Item): number => marks.get(each.id)?.stars ?? 0;
  if (item) {
    const next =
      at + 1 < items.length ? { label: solving.next, go: () => goTo(addressOf(at + 1), { replace: true }) } : undefined;
    return (
      <ItemScreen
        key={item.id}
        item={item}
        title={title}
        place={{ at, of: items.length }}
        next={next}
        otherWay={next && { ...next, label: solving.skip }}
      />
    );
  }
  const done = items.filter(starsOf).length;
  return (
    <Page title={title} className="learn">
      <p className="soft">{learn.done(done, items.length)}</p>
      <Meter done={done} all={items.length} />
      <Tiles
        tiles={items.map((each, index) => ({
          to: addressOf(index),
          label: learn.problem(index + 1),
          stars: starsOf(each),
        }))}
      />
    </Page>
  );
}
